// The check page.
