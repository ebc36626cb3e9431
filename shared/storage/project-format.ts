export const PROJECT_FILE = { format: 'lexloom-project', version: 2, noun: 'project', extension: 'lexloom' };

export const PROJECT_FILTERS = [{ name: 'Lexloom project', extensions: [PROJECT_FILE.extension] }];

export const isProjectFile = (path: string): boolean => path.toLowerCase().endsWith(`.${PROJECT_FILE.extension}`);
