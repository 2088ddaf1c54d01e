format: 2
marks: {"3a2a4766a27440a192cd10f0196af4ba": {length: 29, fingerprint: "9924b1f0541762c0"}}
