// Brings a tool's page to life. Only those pages load this folder, joined to the one above it.

/* global marked, mountSolver, mountSheets, mountCheck */
/* exported startTools */

function startTools() {
  for (const root of marked("solver")) mountSolver(root);
  for (const root of marked("sheets")) mountSheets(root);
  for (const root of marked("check")) mountCheck(root);
}
