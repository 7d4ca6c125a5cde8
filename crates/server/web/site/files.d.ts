// `packaging/site` writes files.js, which lists the site's files. Paths start from its root.

/** It changes whenever any file does. */
export const version: string;
/** Each small file's hash, by its path. */
export const small: Record<string, string>;
/** The large files, by their names. The path of each changes with its content. */
export const large: Record<string, { path: string; integrity: string; bytes: number }>;
/** The names of the large files that are nets. */
export const nets: string[];
