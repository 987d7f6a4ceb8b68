// The sheet maker.
