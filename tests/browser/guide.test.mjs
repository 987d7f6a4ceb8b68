// One process runs every part, so that the guide is built once.

import "./play.mjs";
import "./hints.mjs";
import "./explore.mjs";
import "./quality.mjs";
