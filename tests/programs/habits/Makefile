run: lab
	./lab

lab: $(SOURCE)
	echo building >> "$(BUILDS)"
	$(CC) -w $(CFLAGS) $(SOURCE) -o lab
