// Every language, named by its two letters. Its file holds all of its texts, and its guide.

export { en } from "./en.ts";
export { zh } from "./zh.ts";
