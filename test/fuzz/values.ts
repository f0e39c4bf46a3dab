import fc from 'fast-check';

const TEXTS = [
  '',
  ' ',
  '\0',
  '\ud800',
  '\u200b',
  '\n',
  'a\r\nb',
  '%',
  '\\',
  "'",
  '"',
  '{}',
  '{a,b}',
  '__proto__',
  'constructor',
  '=1+1',
  '<img src=x onerror=alert(1)>',
  'javascript:alert(1)',
  'NaN',
  'null',
  '1e999',
  'Sửa lỗi'.normalize('NFD'),
  '😀'.repeat(150),
  'ﷺ'.repeat(150),
  'x'.repeat(151),
  'x'.repeat(6000),
  'someone@fuzz.example',
  '/v1/files/none',
  '{"blocks":[{"type":"list","data":{"items":[null]}}]}',
  '{"blocks":[{"type":"paragraph","data":{"text":"&#0;&#xd800;<b>"}}]}',
  '00:00',
  '24:00',
  '2026-12',
  '0000-01',
  '9999-12',
];
const DAYS = [
  '0000-01-01',
  '0001-01-01',
  '1900-01-01',
  '1969-12-29',
  '2024-02-29',
  '2026-02-30',
  '2026-12-21',
  '2027-01-04',
  '2099-12-28',
  '2999-12-30',
  '9999-12-27',
  '9999-12-31',
  '2026-12-21T23:59:60Z',
  '+275760-09-13T00:00:00Z',
  'infinity',
];
const NUMBERS = [0, -1, 0.001, 0.5, 1, 2, 99, 1e4, 2 ** 31, 2 ** 53, 1e21, 1e308, -1e308, 5e-324];

const anything = fc.oneof(
  fc.constantFrom(null, true, false, [], {}, [null], [[]], [{}], ...TEXTS, ...DAYS, ...NUMBERS),
  fc.jsonValue({ maxDepth: 2 }),
);

/**
 * Mostly of the documented type, at its edges, since those get past validation and reach the rules.
 * An id may be that of any record, of any kind.
 */
export function valuesFor(schema, schemas, ids: string[]) {
  const again = (inner) => valuesFor(inner, schemas, ids);
  const reference = schema.$ref ?? schema.allOf?.[0].$ref;
  if (reference) return again(schemas[reference.split('/').at(-1)]);

  const ofItsType = () => {
    if (schema.enum) return fc.constantFrom(...schema.enum);
    if (schema.format === 'uuid') return fc.oneof(fc.uuid(), fc.constantFrom(...ids));
    if (schema.format?.startsWith('date')) return fc.constantFrom(...DAYS);
    switch (schema.type) {
      case 'boolean':
        return fc.boolean();
      case 'integer':
      case 'number':
        return fc.constantFrom(...NUMBERS, schema.minimum ?? 0, schema.maximum ?? 0);
      case 'array':
        return fc.array(again(schema.items ?? {}), { maxLength: 3 });
      case 'object':
        return schema.properties
          ? fc.record(fieldsOf(schema.properties), { requiredKeys: [] })
          : anything;
      default:
        return fc.oneof(
          fc.constantFrom(...TEXTS, 'é'.repeat(Math.min(schema.maxLength ?? 1, 20_000))),
          fc.string({ unit: 'binary' }),
        );
    }
  };
  const fieldsOf = (properties) =>
    Object.fromEntries(Object.entries(properties).map(([name, field]) => [name, again(field)]));
  return fc.oneof({ weight: 4, arbitrary: ofItsType() }, { weight: 1, arbitrary: anything });
}

/** The first part of a valid file, or noise. */
export const filesAfter = (valid: Buffer) =>
  fc.oneof(
    fc.nat(valid.length).map((length) => valid.subarray(0, length)),
    fc.uint8Array({ maxLength: 200 }).map((noise) => Buffer.concat([valid, noise])),
    fc
      .constantFrom(...TEXTS, 'PK\x03\x04', '{"cards":[{}],"lists":[null]}')
      .map((text) => Buffer.from(text)),
  );
