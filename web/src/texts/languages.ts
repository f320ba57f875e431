// Every language's name, by its two letters. Its file holds all of its texts, which are downloaded in parts.

export const LANGUAGES: Record<string, string> = { en: "English", zh: "中文" };

export const fileOf = (language: string) => `../texts/${language}.ts`;
