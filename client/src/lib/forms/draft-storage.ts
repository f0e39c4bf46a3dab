import { useContext, useState } from 'react';
import { v4 as uuid } from 'uuid';
import { readStored, storedKeys, writeStored } from '../storage';
import { StudioContext } from '../studio';
import { type Draft, EMPTY_DRAFT, fieldsOf, overlaid, without } from './draft';
import { changedPaths, isPathIn } from './omitted';

const PREFIX = 'draft:';
const GENERATION_KEY = 'draft-generation';

/** Never stored, whichever form has them: the browser's storage outlives an expired session. */
const SECRET_FIELDS = ['payment_information', 'discord_channel_info'];

interface Stored extends Partial<Draft<Record<string, unknown>>> {
  generation?: string;
  /** Only a remembered choice, which nobody would miss. */
  isTrivial?: boolean;
  /** The paths of the secrets that were edited too. */
  omitted?: string[];
}

/** Where one member's draft of one thing is stored. */
export interface DraftSlot {
  key: string;
  /** Changes at each sign-out, so that a late response or another tab cannot store a draft again. */
  generation: string | undefined;
}

const currentGeneration = (): string | undefined => readStored(GENERATION_KEY) ?? undefined;
const draftKeys = (): string[] => storedKeys().filter((key) => key.startsWith(PREFIX));

/** Nothing, if it is damaged or from before a sign-out. */
function read(key: string): Stored | undefined {
  try {
    const stored = JSON.parse(readStored(key) ?? '') as Stored;
    return stored.generation === currentGeneration() ? stored : undefined;
  } catch {
    return undefined;
  }
}

function withoutSecrets(stored: Stored): Stored | undefined {
  const { edits, seen = {} } = stored;
  if (!edits) return stored;
  const rest = without({ edits, seen }, SECRET_FIELDS);
  const secrets = changedPaths(seen, edits).filter((path) => isPathIn(path, SECRET_FIELDS));
  const omitted = [...new Set([...(stored.omitted ?? []), ...secrets])];
  const isEmpty = fieldsOf(rest.edits).length === 0 && omitted.length === 0;
  return isEmpty ? undefined : { ...stored, ...rest, omitted };
}

function write(key: string, stored: Stored | undefined): void {
  const safe = stored && withoutSecrets(stored);
  writeStored(key, safe ? JSON.stringify(safe) : null);
}

export function useDraftSlot(name: string): DraftSlot {
  const memberId = useContext(StudioContext)?.me.id;
  const [generation] = useState(currentGeneration);
  return { key: `${PREFIX}${memberId}:${name}`, generation };
}

export function loadDraft<Value extends object>({ key }: DraftSlot, blank: Value): Value {
  const { generation, isTrivial, ...value } = read(key) ?? {};
  return { ...blank, ...value };
}

/** Without a value, it empties the slot. */
export function storeDraft(
  { key, generation }: DraftSlot,
  value: object | undefined,
  isTrivial?: boolean,
): void {
  if (generation === currentGeneration()) write(key, value && { ...value, generation, isTrivial });
}

/** Moves a form's draft to another form, where later edits of the same fields stay. Gives the draft as it was. */
export function moveDraft<From, To>(
  from: DraftSlot,
  to: DraftSlot,
  convert: (draft: Draft<From>) => Draft<To>,
): Draft<From> {
  const draft = loadDraft<Draft<From>>(from, EMPTY_DRAFT);
  if (fieldsOf(draft.edits).length === 0) return draft;
  storeDraft(to, overlaid(convert(draft), loadDraft<Draft<To>>(to, EMPTY_DRAFT)));
  storeDraft(from, undefined);
  return draft;
}

/** Anyone's, since a sign-out clears them all. */
export const hasDrafts = (): boolean =>
  draftKeys().some((key) => {
    const stored = read(key);
    return stored && !stored.isTrivial;
  });

export function clearDrafts(): void {
  // The drafts first, in case they have filled the storage.
  for (const key of draftKeys()) writeStored(key, null);
  writeStored(GENERATION_KEY, uuid());
}

/** Erases secrets that an older version stored, and drafts that a tab wrote during a sign-out. */
export function installDraftCleanUp(): void {
  const cleanUp = (): void => draftKeys().forEach((key) => write(key, read(key)));
  cleanUp();
  window.addEventListener('storage', ({ key }) => key === GENERATION_KEY && cleanUp());
}
