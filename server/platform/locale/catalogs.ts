import { readFileSync } from 'node:fs';
import PO from 'pofile';
import { type Catalog, catalogKeyOf } from '../../contract/locale';

/** Reads a PO file. `isWanted` is asked about each source file that uses a message. */
export function readCatalog(path: string, isWanted = (_source: string) => true): Catalog {
  const { items } = PO.parse(readFileSync(path, 'utf8'));
  return Object.fromEntries(
    items.flatMap(({ msgid, msgctxt, msgstr: [translation], references }) =>
      translation && references.some(isWanted) ? [[catalogKeyOf(msgid, msgctxt), translation]] : [],
    ),
  );
}

/** The client's catalog leaves out what only the server says. */
export const isInClient = (source: string): boolean => /^(client|server\/contract)\//.test(source);
