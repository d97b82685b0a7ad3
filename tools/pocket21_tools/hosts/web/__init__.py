"""The handheld as a web page: the unchanged firmware on MicroPython's WebAssembly build."""
