import { DiscoveryService } from '@nestjs/core';
import type { Message, Words } from '../../contract/messages';
import type { Viewer, ViewerRule } from '../../contract/people';
import type { ProjectScope } from '../../contract/projects';
import type { EventType, KindName, TrashKind } from '../../contract/record-kinds';
import type { Rule, Sql } from '../../platform/database/sql';
import type { EntityClass } from '../../platform/database/tables';
import type { StoredEvent } from '../../platform/unit-of-work/domain-event';
import type { SystemTransaction, Transaction } from '../../platform/unit-of-work/unit-of-work';

/** Marks the provider of a kind, which `KindRegistry` then finds. */
export const Kind = DiscoveryService.createDecorator<KindName>();

/** What a file's link is stored under: a kind, a part of one, or a payment request's older name. */
export type FileOwnerKind = KindName | 'document-version' | 'goal-log' | 'payment';

export interface RecordRef {
  id: string;
  project_id: string | null;
}

/** `id` is an expression. The record may have been deleted. */
export type VisibilityRule = (viewer: Viewer, id: Sql) => Rule;

/** For a kind that everyone who sees its project sees. */
export const everyoneInProject: VisibilityRule = () => true;

/** All that `records/` knows of a kind. Its SQL expressions name the kind's table `r`. */
export interface RecordKind {
  /** Who may know of a record, of those who see its project if it has one. Every kind must say. */
  visibleTo: VisibilityRule;
  /** Only for a kind with `columns`, `search` or `trash`. */
  entity?: EntityClass<{ id: string }>;
  /** Lets a record in a project be found by its id alone, as comments, files, search and links need. */
  columns?: RecordColumns;
  /** The page that shows a record, where that is neither its drawer nor its project tab. */
  link?(record: RecordRef): string | undefined;
  comments?: {
    /** No Client reads or writes them. */
    areInternal?: boolean;
    /** Where they are not on the record's own page. */
    link?(record: RecordRef): string;
  };
  /** Who reads the files of each owner. A kind with `columns` owns files under its own name without this. */
  files?: Partial<Record<FileOwnerKind, VisibilityRule>>;
  /** Its earlier descriptions can be read and brought back, so it keeps their files. */
  history?: {
    /** A condition on `activity_logs`, for lines about other records that its history shows too. */
    moreLines?(viewer: Viewer, id: string): Sql;
    /** An array of the fields that this viewer is not shown, if there can be any. */
    hiddenFields?(viewer: Viewer, id: string): Sql | undefined;
  };
  search?: SearchRules;
  trash?: TrashRules;
  log?: LogRules;
  notifications?: {
    /** Each tells only of its reader's own part, so they keep it even where `visibleTo` fails. */
    isAboutReader?: boolean;
    /** For a kind without `columns`: whether a record exists that the viewer may follow or mute. */
    followableBy?: VisibilityRule;
    /** A further condition on the notification `n`. */
    shownIf?(viewer: Viewer): Rule;
    /** The notifications `n` that an event, of any kind, hides, shows again or rewords. */
    outdatedBy?(event: StoredEvent): Sql | undefined;
  };
  /** Called before records of any kind are deleted for good, for rows that no foreign key takes along. */
  beforeErase?(tx: SystemTransaction, ids: string[]): Promise<unknown>;
}

export interface RecordColumns {
  name: Sql;
  /** By default `r.project_id`. */
  projectId?: Sql;
  /** The 42 of SHOP-42. */
  number?: Sql;
  /** An array of those who hear of its comments. By default its author. */
  followerIds?: Sql;
  /** Whether its project's Clients hear nothing of its comments. `visibleTo` must hide it too. */
  isHiddenFromClients?: Sql;
  /** By default, that it is not deleted. */
  isLive?: Sql;
}

/** A migration fills `search_entries` for the kind, with `make_searchable`. */
export interface SearchRules {
  /** How many of its latest entries a search reads through before it asks the index. */
  recentEntries?: number;
  /** What a hit may quote. */
  richText?: Sql;
  plainText?: Sql;
  week?: Sql;
  /** For a kind without `columns`: its id, its name, and a project's id and name. No row if it is hidden. */
  find?(viewer: Viewer, id: Sql): Sql;
  /** Who finds it by more than its title. By default everyone. */
  bodyVisibleTo?: ViewerRule;
}

/** Some deletions of one kind, in one project that is locked. */
export interface Restoring {
  tx: Transaction;
  project: ProjectScope;
  deletionIds: string[];
}

export interface TrashRules {
  /** The kinds that its records point to. Those are restored before it, and erased after it. */
  parents?: TrashKind[];
  /** From a project's trash. It gives a page if the record did not come back as itself. */
  restore?(restoring: Restoring): Promise<string | void>;
  /** For records outside any project's trash. */
  studio?: {
    restorableBy: VisibilityRule;
    restore(tx: Transaction, ids: string[]): Promise<void>;
  };
}

export interface LogRules {
  /** For events that do not read as "{actor} created the {noun} {record}", or updated, deleted or restored it. */
  lines?: Partial<Record<EventType, Message>>;
  /** Who reads its values, besides the member whom it concerns. By default whoever may know of it. */
  valuesVisibleTo?: ViewerRule;
  /** For its own fields. Those that several kinds have are in `logged-fields.ts`. */
  labels?: Record<string, Words>;
  /** By field, the word for each value of an enum. */
  choices?: Record<string, Record<string, Words>>;
  /** By field. Each takes one value, or one item of a list, and runs in the reader's locale. */
  formats?: Record<string, (value: never) => Words>;
  /** Its deletion's event may lack the description, which is then copied from the trash. */
  copiesDeletedDescription?: boolean;
}
