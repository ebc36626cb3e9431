import { z } from 'zod';

export const terms = z.array(z.string());
export const limit = z.int().positive();
