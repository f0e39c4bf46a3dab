import { IMPORT_HEADERS, type ImportChoices, type ImportField } from '../../../contract/imports';
import { LIMITS } from '../../../contract/limits';
import { textOf } from '../../../contract/message-text';
import { msg, type Words } from '../../../contract/messages';
import { inEveryLanguage } from '../../../platform/locale/in-locale';
import { escapeMarkdown } from '../../../platform/rich-text/to-markdown';
import { refusal } from '../../../platform/spreadsheets/cells';
import { decodeText, type TextFile } from '../../../platform/spreadsheets/encoding';
import { cleanText, tooManyRows } from '../../../platform/spreadsheets/grid';
import type { Table } from '../../../platform/spreadsheets/table';
import { RowLimits } from '../../../platform/spreadsheets/table-row';
import { groupBy, isPlainObject } from '../../../platform/utils/collections';
import { IMPORT_ERRORS } from '../import.messages';
import type { Cells } from '../reading/row';
import { MARKED_COMPLETE, priorityNamed, typeNamed } from '../reading/vocabulary';

/** Trello's objects are read field by field, since none of their shapes can be relied on. */
type Item = Record<string, unknown>;

const SOURCES: [header: Words, key: ImportField][] = [
  [msg('Card'), 'name'],
  [msg('Description and checklists'), 'description'],
  [msg('List'), 'status'],
  [msg('Members'), 'assignees'],
  [IMPORT_HEADERS.deadline, 'deadline'],
  [msg('Labels'), 'labels'],
];

const FORMER_MEMBER = msg('Former member');

/** A mapping's keys are cells, so a cell that is made up here keeps the language of its key. */
const asChosenIn = (chosen: object = {}, words: Words): string =>
  inEveryLanguage(words).find((text) => Object.keys(chosen).some((key) => key.startsWith(text))) ??
  textOf(words);

const stringOf = (value: unknown): string => (typeof value === 'string' ? cleanText(value) : '');
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const itemsOf = (value: unknown): Item[] => listOf(value).filter(isPlainObject);
const positionOf = ({ pos }: Item): number =>
  typeof pos === 'number' ? pos : Number(stringOf(pos));
const byPosition = (a: Item, b: Item): number => positionOf(a) - positionOf(b) || 0;
const byTrelloId = (items: Item[]): Map<unknown, Item> =>
  new Map(items.map((item) => [item.id, item]));

/** Whatever the encoding, it is its first few ASCII characters that tell. */
export const looksLikeJson = (bytes: Buffer): boolean =>
  /^(\{["}]|\[[{\]])/.test(bytes.toString('latin1', 0, 200).replace(/[^!-~]/g, ''));

function boardIn(file: TextFile): Item {
  let board: unknown;
  try {
    board = JSON.parse(decodeText(file));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw refusal(IMPORT_ERRORS.notJson);
  }
  if (isPlainObject(board) && Array.isArray(board.cards) && Array.isArray(board.lists))
    return board;
  throw refusal(IMPORT_ERRORS.notTrello);
}

function checklistOf({ name, checkItems }: Item): string {
  const line = (text: unknown): string => stringOf(text).replace(/\s+/g, ' ');
  const items = itemsOf(checkItems)
    .sort(byPosition)
    .map((item) => `- [${item.state === 'complete' ? 'x' : ' '}] ${line(item.name)}`);
  // eslint-disable-next-line weekline/no-bare-text -- part of the cell, which a later import compares
  return [`### ${escapeMarkdown(line(name) || 'Checklist')}`, ...items].join('\n');
}

class Board {
  private readonly lists: Map<unknown, Item>;
  private readonly members: Map<unknown, Item>;
  private readonly labels: Map<unknown, Item>;
  private readonly checklists: Map<unknown, Item[]>;
  private readonly markedComplete: string;
  private readonly formerMember: string;

  constructor(board: Item, choices: ImportChoices) {
    this.lists = byTrelloId(itemsOf(board.lists));
    this.members = byTrelloId(itemsOf(board.members));
    this.labels = byTrelloId(itemsOf(board.labels));
    this.checklists = groupBy(itemsOf(board.checklists).sort(byPosition), ({ idCard }) => idCard);
    this.markedComplete = asChosenIn(choices.statuses, MARKED_COMPLETE);
    this.formerMember = asChosenIn(choices.people, FORMER_MEMBER);
  }

  listHolding(card: Item): Item {
    return this.lists.get(card.idList) ?? {};
  }

  cellsOf(card: Item): Cells {
    const labels = this.labelsOf(card);
    const checklists = this.checklists.get(card.id) ?? itemsOf(card.checklists);
    const cells: Cells = {
      code: stringOf(card.id),
      name: stringOf(card.name),
      description: [stringOf(card.desc), ...checklists.map(checklistOf)].join('\n\n').trim(),
      type: labels.find((label) => typeNamed(label) === 'BUG'),
      status:
        card.dueComplete === true ? this.markedComplete : stringOf(this.listHolding(card).name),
      priority: labels.find(priorityNamed),
      assignees: listOf(card.idMembers)
        .map((id) => this.nameOfMember(id))
        .join('\n'),
      deadline: stringOf(card.due),
      labels: labels.join('\n'),
      completed_on: stringOf(card.dateCompleted) || stringOf(card.dateLastActivity),
    };
    return Object.fromEntries(Object.entries(cells).filter(([, text]) => text));
  }

  private labelsOf(card: Item): string[] {
    const labels = Array.isArray(card.labels)
      ? itemsOf(card.labels)
      : listOf(card.idLabels).map((id) => this.labels.get(id));
    return labels.map((label) => stringOf(label?.name)).filter(Boolean);
  }

  /** Someone who has left the board stays on their cards, with no name. */
  private nameOfMember(id: unknown): string {
    const member = this.members.get(id);
    return (
      stringOf(member?.fullName) ||
      stringOf(member?.username) ||
      `${this.formerMember} ${stringOf(id)}`
    );
  }
}

/** A row for each card, numbered from 1 in the board's order. */
export function readTrelloBoard(
  file: TextFile,
  choices: ImportChoices,
): Table<ImportField> & { warnings: Words[] } {
  const json = boardIn(file);
  const board = new Board(json, choices);
  const all = itemsOf(json.cards);
  const cards = all
    .filter(
      (card) => ![card.closed, card.isTemplate, board.listHolding(card).closed].includes(true),
    )
    .sort((a, b) => byPosition(board.listHolding(a), board.listHolding(b)) || byPosition(a, b));
  if (cards.length === 0) throw refusal(IMPORT_ERRORS.noCards);
  if (cards.length > LIMITS.importRows) throw tooManyRows();

  const limits = new RowLimits();
  const leftOut = all.length - cards.length;
  return {
    columns: SOURCES.map(([header, key]) => ({ header: textOf(header), key })),
    rows: cards.map((card, index) => limits.check({ row: index + 1, cells: board.cellsOf(card) })),
    ignoredHeaders: [],
    ignoredSheets: [],
    warnings: [
      ...(leftOut > 0
        ? [
            msg(
              'Left out: {count, plural, one {# archived or template card} other {# archived or template cards}}.',
              { count: leftOut },
            ),
          ]
        : []),
      msg('Comments and attachments are not imported.'),
    ],
  };
}
