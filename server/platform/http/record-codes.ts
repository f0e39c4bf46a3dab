import { parseCode, type RecordCode } from '../../contract/record-codes';
import { defineField, type FieldOptions, type FieldRule } from './fields/define-field';
import { idRule } from './fields/rules';

/** Implemented by the registry of kinds. Also the injection token. */
export abstract class CodeFinder {
  /** In the order of the codes. It authorises nobody. */
  abstract idsOfCodes(codes: RecordCode[]): Promise<(string | null)[]>;
}

/** Stands in a parsed input until `resolveCodes` has looked it up. */
class CodeForId {
  constructor(readonly code: RecordCode) {}
}

const recordIdRule: FieldRule = {
  schema: { type: String, example: 'SHOP-5' },
  parse: (value) => {
    const code = typeof value === 'string' && parseCode(value);
    return code ? new CodeForId(code) : idRule.parse?.(value);
  },
  problem: (value, label) =>
    value instanceof CodeForId ? undefined : idRule.problem(value, label),
};

/** A record's id, or the code of a task or a bug. The route gets an id. */
export const RecordIdField = (options: FieldOptions = {}): PropertyDecorator =>
  defineField(recordIdRule, options);

type Fields = Record<string, unknown>;

/** A code that names nothing becomes an id that names nothing, so it is answered like one that is hidden. */
export async function resolveCodes(input: object, finder: () => CodeFinder): Promise<void> {
  const { items } = input as Fields;
  const places = (
    [input, ...(Array.isArray(items) ? (items as object[]) : [])] as Fields[]
  ).flatMap((holder) =>
    Object.entries(holder).flatMap(([field, value]) =>
      value instanceof CodeForId ? { holder, field, code: value.code } : [],
    ),
  );
  if (places.length === 0) return;
  const ids = await finder().idsOfCodes(places.map(({ code }) => code));
  places.forEach(({ holder, field }, index) => (holder[field] = ids[index] ?? crypto.randomUUID()));
}
