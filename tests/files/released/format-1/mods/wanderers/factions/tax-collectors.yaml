format: 1
name: Tax Collectors
levels:
  - name: Tithe
    text: When a rival Collects three or more resources, take 1 of what it has most.
    effects: {effect: steal, when: collect, who: rivals, if: amount >= 3}
  - name: Border Toll
    text: When a rival moves onto your card from outside it, take 1 ore from it.
    effects: {effect: steal, when: enter, who: rivals, resource: ore, if: [here is home, origin is abroad]}
  - name: Licences
    text: A rival with more magic than you pays 1 more to Research.
    effects: {effect: cost, action: research, who: rivals, change: 1, if: their magic > magic}
  - name: Rebate
    text: When you pay 4 or more, gain 1 resource of your choice.
    effects: {effect: gain, when: pay, any: 1, if: amount >= 4}
  - name: Hoard
    text: +1 point for each rival with fewer resources than you.
    effects: {effect: score, points: 1, per: rivals with less resources}
