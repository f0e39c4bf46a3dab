import type { components } from './schema.generated';

export type Schemas = components['schemas'];

export type Goal = Schemas['Goal'];
export type HistoryLine = Schemas['HistoryLine'];
export type Member = Schemas['Member'];
export type Person = Schemas['Person'];
export type Project = Schemas['Project'];
export type Task = Schemas['Task'];
export type Tribe = Schemas['Tribe'];

export interface Page<Item> {
  data: Item[];
  total: number;
}
