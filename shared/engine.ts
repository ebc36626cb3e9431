import type { Host } from './host';
import type { Engine } from './protocol';

export declare function createEngine(host: Host): Engine;
