# The small cores of a hybrid part, whose model is that of the large ones.
format: 2
extends: intel
adds: L1-dcache-loads=0x81d0
