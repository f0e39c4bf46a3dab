import { editOf } from '@contract/edits';
import { LIMITS } from '@contract/limits';
import {
  type Change,
  type ChangeKind,
  type Edit,
  projectIdOfStream,
  type VersionedRecord,
} from '@contract/realtime';
import { type Api, ApiFailure } from '../api/client';
import type { Page } from '../api/types';
import { type ListRules, placeInList } from './list-placement';

/** Which streams keep a query fresh: the member's own, every project's, or one project's. */
export type Scope = 'own' | 'projects' | { projectId: string };

export function isFedBy(scope: Scope, stream: string): boolean {
  const projectId = projectIdOfStream(stream);
  if (!projectId || scope === 'projects') return true;
  return scope !== 'own' && scope.projectId === projectId;
}

export interface Reaction<Data> {
  data: Data;
  /** The change alone does not tell what the query now holds, so it must be refetched. */
  isStale?: boolean;
  /** Only this part of it is stale. The query's `readParts` says what a part is. */
  stalePart?: string;
}

export interface ReadContext {
  signal: AbortSignal;
  /** How many items a list should hold. */
  size: number;
}

/** Something that a screen reads, and how it follows changes. Features declare these. */
export interface LiveQuery<Data> {
  key: readonly unknown[];
  scope: Scope;
  read(api: Api, context: ReadContext): Promise<Data>;
  react(data: Data, change: Change): Reaction<Data>;
  /** Brings these parts of its data up to date, for less than a whole read costs. */
  readParts?(api: Api, context: ReadContext, data: Data, parts: string[]): Promise<Data>;
  /** How many items a list starts with, if not the usual number. */
  firstSize?: number;
  /** For a query of one record. */
  recordId?: string;
  /** The kind of list that may hold a copy, to show while the record itself is read. */
  peekIn?: ChangeKind;
  /** For a list of whole records. */
  kind?: ChangeKind;
  /** Its result decides which screens are shown, so it is refetched before all other queries. */
  decidesRights?: boolean;
  /** A worker has yet to add to this, and no push will say when it has. */
  isUnfinished?(data: Data): boolean;
  /** Its data once the user loses access to the project. */
  gone?: Data;
}

/** A reader from `readers.ts`, which names the request that it makes. */
export interface HasRequest {
  request: unknown[];
}

type Key = LiveQuery<unknown>['key'];

/** A query needs its own `key` only if its result depends on more than its request, such as the date. */
type KeyOrRequest<Reader extends string> =
  { key: Key } | ({ key?: never } & Record<Reader, HasRequest>);

const keyOf = (reader: object, { key, scope }: { key?: Key; scope: Scope }, kinds: unknown): Key =>
  key ?? [...(reader as HasRequest).request, scope, kinds];

type Basics<Data> = Pick<LiveQuery<Data>, 'scope' | 'read' | 'kind' | 'gone'>;

const isAbout = (change: Change, id: string | undefined): boolean =>
  !id || !change.id || change.id === id;

interface Derivation<Data> {
  kinds: ChangeKind[];
  id?: string;
  /** Whether an edit of a task or a bug can change it. By default any can. */
  heeds?: (edit: Edit, data: Data, id: string | null) => boolean;
}

function isHeeded<Data>(heeds: Derivation<Data>['heeds'], change: Change, data: Data): boolean {
  const edit = heeds && editOf(change);
  return !edit || heeds(edit, data, change.id);
}

interface DerivedListOptions<Item>
  extends Derivation<Page<Item>>, Pick<LiveQuery<Page<Item>>, 'scope' | 'kind' | 'firstSize'> {
  readPage: ReadPage<Item>;
}

/** The start of a list that pushes cannot keep in order, and so is refetched. */
export function derivedList<Item extends { id: string }>({
  readPage,
  ...list
}: DerivedListOptions<Item> & KeyOrRequest<'readPage'>): LiveQuery<Page<Item>> {
  const live = derivedQuery<Page<Item>>({
    ...list,
    key: keyOf(readPage, list, [list.kinds, list.firstSize]),
    read: (api, context) => readFirst(readPage, api, context),
  });
  return { ...live, gone: { data: [], total: 0 } };
}

/** Refetched whenever something of these kinds changes; with `id`, only that record. */
export function derivedQuery<Data>({
  kinds,
  id,
  heeds,
  read,
  ...basics
}: Basics<Data> & KeyOrRequest<'read'> & Derivation<NoInfer<Data>>): LiveQuery<Data> {
  return {
    ...basics,
    key: keyOf(read, basics, kinds),
    read,
    react: (data, change) => ({
      data,
      isStale: kinds.includes(change.kind) && isAbout(change, id) && isHeeded(heeds, change, data),
    }),
  };
}

/** An empty list for someone who may not ask: a 403 would sign them out. */
export function onlyIf<Item>(mayAsk: boolean, list: LiveQuery<Page<Item>>): LiveQuery<Page<Item>> {
  if (mayAsk) return list;
  const read = (): Promise<Page<Item>> => Promise.resolve({ data: [], total: 0 });
  return derivedQuery({ key: ['nothing'], scope: 'own', kinds: [], read });
}

/** Null while there is nothing to ask about. */
export function nullUnless<Data>(isAsked: boolean, query: LiveQuery<Data>): LiveQuery<Data | null> {
  if (isAsked) return query;
  return derivedQuery({
    key: ['null'],
    scope: 'own',
    kinds: [],
    read: () => Promise.resolve(null),
  });
}

export function nullIfAbsent<Item>(reading: Promise<Item>): Promise<Item | null> {
  return reading.catch((error: unknown) => {
    if (error instanceof ApiFailure && [400, 404].includes(error.status)) return null;
    throw error;
  });
}

/** One project's stream, or every project's for a list that spans them. */
export const scopeOf = (projectId: string | undefined): Scope =>
  projectId ? { projectId } : 'projects';

interface RecordOptions<Item> extends Basics<Item> {
  kind: ChangeKind;
  id: string;
  /** Other kinds whose changes it must be refetched for. */
  alsoShows?: ChangeKind[];
}

/** One record, replaced by pushes. Null if it is deleted or hidden. */
export function recordQuery<Item extends VersionedRecord>({
  kind,
  id,
  scope,
  read,
  alsoShows,
}: RecordOptions<Item>): LiveQuery<Item | null> {
  return {
    key: [kind, id, scope],
    scope,
    recordId: id,
    gone: null,
    peekIn: kind,
    read: (api, context) => nullIfAbsent(read(api, context)),
    react: (cached, change) => {
      if (change.kind !== kind) return { data: cached, isStale: alsoShows?.includes(change.kind) };
      if (!isAbout(change, id)) return { data: cached };
      if (change.op === 'refresh') return { data: cached, isStale: true };
      if (cached && cached.version >= change.data.version) return { data: cached };
      return { data: change.op === 'upsert' ? (change.data as Item) : null };
    },
  };
}

/** Makes the `recordQuery` of a kind whose records each belong to a project. */
export const projectRecordQuery =
  <Item extends VersionedRecord>(
    kind: ChangeKind,
    readerOf: (id: string) => Basics<Item>['read'],
  ) =>
  (projectId: string, id: string): LiveQuery<Item | null> =>
    recordQuery({ kind, id, scope: { projectId }, read: readerOf(id) });

export type ReadPage<Item> = (
  api: Api,
  window: { offset: number; limit: number },
  signal: AbortSignal,
) => Promise<Page<Item>>;

export interface LiveList<Item> extends LiveQuery<Page<Item>> {
  kind: ChangeKind;
  rules: ListRules<Item>;
}

interface ListOptions<Item> extends Pick<LiveList<Item>, 'scope' | 'kind' | 'rules' | 'firstSize'> {
  readPage: ReadPage<Item>;
  /** Other kinds whose changes it must be refetched for. */
  alsoShows?: ChangeKind[];
  /** For an edit that arrives without its record. */
  heeds?: Derivation<Page<Item>>['heeds'];
}

/** The start of a sorted list, into which pushed records are placed without asking the server. */
export function listQuery<Item extends VersionedRecord>({
  readPage,
  alsoShows,
  heeds,
  ...list
}: ListOptions<Item> & KeyOrRequest<'readPage'>): LiveList<Item> {
  return {
    ...list,
    key: keyOf(readPage, list, [list.kind, list.firstSize]),
    gone: { data: [], total: 0 },
    read: (api, context) => readFirst(readPage, api, context),
    react: (page, change) => {
      if (change.kind !== list.kind)
        return { data: page, isStale: alsoShows?.includes(change.kind) };
      if (change.op === 'refresh') return { data: page, isStale: isHeeded(heeds, change, page) };
      return placeInList(page, change, list.rules);
    },
  };
}

/** For a list that belongs to one record: it is empty while the record is gone, as during a conversion. */
export function endingWith<Live extends LiveQuery<Page<unknown>>>(
  recordId: string,
  list: Live,
): Live {
  return {
    ...list,
    react: (page, change) =>
      change.op === 'delete' && change.id === recordId
        ? { data: { data: [], total: 0 }, isStale: true }
        : list.react(page, change),
    read: async (api, context) =>
      (await nullIfAbsent(list.read(api, context))) ?? { data: [], total: 0 },
  };
}

/** Reads the first `size` items, in as many requests as the page limit makes necessary. */
export async function readFirst<Item extends { id: string }>(
  readPage: ReadPage<Item>,
  api: Api,
  { size, signal }: ReadContext,
): Promise<Page<Item>> {
  const items = new Map<string, Item>();
  let total = Infinity;
  for (let offset = 0; offset < Math.min(size, total); offset += LIMITS.pageSize) {
    const page = await readPage(
      api,
      { offset, limit: Math.min(size - offset, LIMITS.pageSize) },
      signal,
    );
    for (const item of page.data) items.set(item.id, item);
    total = page.total;
  }
  return { data: [...items.values()], total };
}
