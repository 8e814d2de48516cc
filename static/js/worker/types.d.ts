declare const RELEASE: { version: string; language: string; files: string[] };
