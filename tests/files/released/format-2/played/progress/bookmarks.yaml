format: 2
lessons: {collecting: {beat: 0, done: true}, tower-and-magic: {beat: 2, done: false}}
