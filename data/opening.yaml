# The start that the table suggests: how many resources to put by for each purchase.
# A rule set says which resource pays for each. Where it starts with more or fewer, the proportions are kept.
expand: 3
build: 1
research: 2
