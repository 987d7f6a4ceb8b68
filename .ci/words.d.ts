/** The script's messages, which pegsmith puts before it: for each id, the wording for some counts, and for "other". */
declare const WORDS: Record<string, Record<string, string>>;
