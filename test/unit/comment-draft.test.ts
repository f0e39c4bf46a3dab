import {
  afterArrival,
  afterFailure,
  afterSending,
  BLANK_COMPOSER,
  lengthProblemOf,
  withDraft,
  withoutSent,
} from '@/features/comments/comment-draft';
import { blockAtEndOf, isInCode, withNextItem } from '@/features/comments/comment-typing';
import { pickedIdsIn, stillPicked, unreachedIn } from '@/features/comments/draft-mentions';

const sender = { id: '1', name: 'Lan', avatar: null };
const internal = { id: 'c1', sender, is_internal: true, quote: 'Between us' };

const edited = (composer, changes, isOnBug = false) =>
  withDraft(composer, { ...composer.draft, ...changes }, isOnBug);
const replying = edited(BLANK_COMPOSER, { replyTo: internal, content: 'Secret' });

describe('text begun as internal', () => {
  it.each([
    ['the reply is dropped', null],
    ['it answers a public comment instead', { ...internal, is_internal: false }],
  ])('stays so when %s', (_, replyTo) => {
    expect(edited(replying, { replyTo }).draft.isInternal).toBe(true);
  });

  it('leaves the lock on for the next comment', () => {
    const next = afterSending(replying, { ...replying.draft, key: 'k' });
    expect(next.draft).toMatchObject({ content: '', replyTo: null, isInternal: true });
  });

  it('stays so when its bug becomes a task', () => {
    const onBug = edited(BLANK_COMPOSER, { content: 'Secret' }, true);
    expect(edited(onBug, { content: 'Secret too' }).draft.isInternal).toBe(true);
  });

  it('can be unlocked, but not while it answers an internal comment', () => {
    expect(edited(replying, { isInternal: false }).draft.isInternal).toBe(true);
    expect(edited(replying, { isInternal: false, replyTo: null }).draft.isInternal).toBe(false);
  });
});

describe('a sent comment', () => {
  const sent = { ...BLANK_COMPOSER.draft, content: 'Public', key: 'k' };
  const waiting = afterSending(BLANK_COMPOSER, sent);

  it('is kept until it has arrived', () => {
    expect(waiting.unconfirmed).toEqual([sent]);
    expect(withoutSent(waiting, sent)).toEqual(BLANK_COMPOSER);
  });

  it('returns to an untouched box if it fails, with its key until it is changed', () => {
    const failed = afterFailure(waiting, sent);
    expect(failed).toEqual({ draft: sent, unconfirmed: [] });
    expect(edited(failed, { content: 'Other' }).draft.key).toBeUndefined();
  });

  it('stays one comment when it is reworded after a failure, until it is wiped or locked', () => {
    const reworded = edited(edited(afterFailure(waiting, sent), { content: 'A' }), {
      content: 'B',
    });
    expect(reworded.draft.firstKey).toBe('k');
    expect(edited(reworded, { content: '' }).draft.firstKey).toBeUndefined();
    expect(edited(reworded, { isInternal: true }).draft.firstKey).toBeUndefined();
  });

  it('leaves the box when it turns out to have arrived, unless it was reworded', () => {
    const failed = afterFailure(waiting, sent);
    expect(afterArrival(failed)).toEqual(BLANK_COMPOSER);
    expect(afterArrival(edited(failed, { content: 'More' })).draft).toEqual({
      ...BLANK_COMPOSER.draft,
      content: 'More',
    });
  });

  it.each([{ content: 'Next' }, { replyTo: internal }, { isInternal: true }])(
    'stays apart if it fails after the box got %j',
    (changes) => {
      const begun = edited(waiting, changes);
      expect(afterFailure(begun, sent)).toEqual({ draft: begun.draft, unconfirmed: [sent] });
    },
  );
});

it.each([
  ['@dev@example.com, or write to out@example.com', []],
  ['@client@example.com and @Mai', ['Mai']],
  ['Ask (@out@example.com).', ['out@example.com']],
  ['@Trần Thị Hoa please, and @lan', ['Trần Thị Hoa']],
  ['`@Mai` and\n```\n@Injectable()', []],
])('finds whom "%s" does not reach', (text, unreached) => {
  const readers = [{ id: '1', name: 'Lan', email: 'dev@example.com' }];
  const clients = [{ id: '2', name: 'Mai', email: 'client@example.com' }];
  expect(unreachedIn({ content: text, picked: [] }, readers, clients).outside).toEqual(unreached);
});

it("warns of an outsider whose name starts with a reader's, and not of a reader's namesake", () => {
  const [minh, ...studio] = ['Minh', 'Minh', 'Minh Anh'].map((name, id) => ({
    id: `${id}`,
    name,
    email: null,
  }));
  const draft = { content: '@Minh Anh and @Minh Please', picked: [] };
  expect(unreachedIn(draft, [minh], [], studio)).toEqual({ outside: ['Minh Anh'], ambiguous: [] });
});

it('keeps a pick that Japanese follows', () => {
  const picked = [{ id: '1', name: 'Hoa', email: 'hoa@example.com' }];
  expect(pickedIdsIn({ content: '@hoa@example.comさん', picked })).toEqual(['1']);
});

describe('namesakes', () => {
  const minhs = ['1', '2'].map((id) => ({ id, name: 'Nguyễn Văn Minh', email: null }));
  const content = 'Hi @nguyen van minh';

  it('are warned of until one is picked', () => {
    expect(unreachedIn({ content, picked: [] }, minhs, []).ambiguous).toEqual(['nguyen van minh']);
    expect(unreachedIn({ content, picked: [minhs[1]] }, minhs, []).ambiguous).toEqual([]);
  });

  it('are no longer picked once their mention is deleted, or is in code', () => {
    expect(stillPicked({ content: 'Hi @Nguy', picked: [minhs[0]] })).toEqual([]);
    expect(pickedIdsIn({ content, picked: [minhs[1]] })).toEqual(['2']);
    expect(pickedIdsIn({ content: `\`${content}\``, picked: [minhs[1]] })).toEqual([]);
  });
});

it('counts characters as the server does', () => {
  const problemOf = (content) => lengthProblemOf({ ...BLANK_COMPOSER.draft, content });
  expect(problemOf(`${'🙂'.repeat(10_000)}\n`)).toBeUndefined();
  expect(problemOf('ễ'.normalize('NFD').repeat(10_000))).toBeUndefined();
  expect(problemOf('🙂'.repeat(10_002))).toMatch(/at most 10000 characters. This is 2 over/);
});

it.each([
  ['```', 'fence'],
  ['Look:\n```ts\n', 'fence'],
  ['```\n- a', 'fence'],
  ['```\na\n\n', 'fence'],
  ['- a\n  ```\n  b', 'fence'],
  ['```\na\n```', undefined],
  ['```\n```', undefined],
  ['```\na\n```\n', undefined],
  ['```a```', undefined],
  ['```const a = 1;', 'fence'],
  ['```const a = 1;\nfoo(a)```', undefined],
  ['Steps\n1. a', 'list'],
  ['-1', undefined],
])('knows what the end of %j is in', (text, block) => expect(blockAtEndOf(text)).toBe(block));

it('goes on with a list, and ends it at an empty item', () => {
  expect(['- a', 'x\n  9) a', '- a\n- '].map(withNextItem)).toEqual([
    '- a\n- ',
    'x\n  9) a\n  10) ',
    '- a\n',
  ]);
  expect(['run `a ', 'run `a` '].map(isInCode)).toEqual([true, false]);
});
