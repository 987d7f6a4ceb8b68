
## The check page

