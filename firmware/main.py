from pocket21.start import load

run = load()
run()
