
## The sheet maker

