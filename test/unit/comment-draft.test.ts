import {
  afterFailure,
  afterSending,
  BLANK_COMPOSER,
  withDraft,
  withoutSent,
} from '@/features/comments/comment-draft';
import { unreachedIn } from '@/features/comments/unreached-mentions';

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
])('finds whom "%s" does not reach', (text, unreached) => {
  const readers = [{ id: '1', name: 'Lan', email: 'dev@example.com' }];
  const clients = [{ id: '2', name: 'Mai', email: 'client@example.com' }];
  expect(unreachedIn(text, readers, clients)).toEqual(unreached);
});
