import { afterSave, EMPTY_DRAFT, withEdits } from '@/lib/forms/draft';

const record = { name: 'A', hours: 1 };

it('remembers what the person saw first, not what was pushed since', () => {
  const draft = withEdits(EMPTY_DRAFT, { name: 'B' }, record);
  expect(withEdits(draft, { name: 'BC' }, { ...record, name: 'Pushed' })).toEqual({
    edits: { name: 'BC' },
    seen: { name: 'A' },
  });
});

it('is clean again when an edit is undone', () => {
  expect(withEdits(withEdits(EMPTY_DRAFT, { name: 'B' }, record), { name: 'A' }, record)).toEqual(
    EMPTY_DRAFT,
  );
});

it('keeps what was typed during a save, on top of the saved value', () => {
  const draft = { edits: { name: 'B and more', hours: 2 }, seen: record };
  const sent = { name: 'B ', hours: 2 };
  expect(afterSave(draft, sent, { name: 'B', hours: 2 })).toEqual({
    edits: { name: 'B and more' },
    seen: { name: 'B' },
  });
});
