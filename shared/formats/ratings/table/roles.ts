export const RATING_ROLES = { term: 'Term', annotator: 'Annotator', rating: 'Ratings' };
export type RatingRole = keyof typeof RATING_ROLES;
