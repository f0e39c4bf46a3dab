import type { components } from './schema.generated';

export type Schemas = components['schemas'];

export type Attachment = Schemas['Attachment'];
export type Balance = Schemas['Balance'];
export type BankDetails = Schemas['BankDetails'];
export type Blocker = Schemas['Blocker'];
export type Bug = Schemas['Bug'];
export type ChangePreview = Schemas['ChangePreview'];
export type Comment = Schemas['Comment'];
export type Deliverable = Schemas['Deliverable'];
export type DocumentVersion = Schemas['DocumentVersion'];
export type Feature = Schemas['Feature'];
export type Goal = Schemas['Goal'];
export type HistoryLine = Schemas['HistoryLine'];
export type Holiday = Schemas['Holiday'];
export type Member = Schemas['Member'];
export type Milestone = Schemas['Milestone'];
export type Notification = Schemas['Notification'];
export type PaymentRequest = Schemas['PaymentRequest'];
export type Person = Schemas['Person'];
export type Profile = Schemas['Profile'];
export type Project = Schemas['Project'];
export type Release = Schemas['Release'];
export type ReleaseItem = Schemas['ReleaseItem'];
export type Step = Schemas['Step'];
export type StudioDocument = Schemas['StudioDocument'];
/** In a list it is a card, with no description. */
export type Task = Schemas['TaskCard'] &
  Partial<Pick<Schemas['Task'], 'description' | 'former_severity' | 'release_item'>>;
export type Team = Schemas['Team'];
export type TimeRequest = Schemas['TimeRequest'];
export type Tribe = Schemas['Tribe'];
export type RequestRange = Schemas['RequestRange'];

export interface Page<Item> {
  data: Item[];
  total: number;
}
