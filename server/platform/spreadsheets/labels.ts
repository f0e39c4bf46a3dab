import type { Words } from '../../contract/messages';
import { inEveryLanguage } from '../locale/in-locale';

/** Finds a value by its label in any language. Texts with the same `keyOf` are the same label. */
export function labelReaderOf<Value extends string>(
  labelSets: Partial<Record<Value, Words>>[],
  keyOf: (text: string) => string,
): (written: string) => Value | undefined {
  let values: Map<string, Value> | undefined;
  return (written) => {
    // Not at start-up, which would read every catalog.
    values ??= new Map(
      labelSets
        .flatMap((labels) => Object.entries(labels) as [Value, Words][])
        .flatMap(([value, label]) => inEveryLanguage(label).map((text) => [keyOf(text), value])),
    );
    return values.get(keyOf(written));
  };
}
