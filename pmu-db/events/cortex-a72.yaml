format: 2
extends: cortex-a57
counters: 6
breakpoints: 6
watchpoints: 4
required: "*"
measures:
  instructions: {event: instructions, counts: instructions, percent: 0.1}
