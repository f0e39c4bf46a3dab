// Finds every template in a source file. Lingui's own extractor knows only its macros, which need Babel.
import ts from 'typescript';
import { fieldInWords } from '../server/contract/text';

export interface Extracted {
  template: string;
  context?: string;
}

const MARKERS = ['t', 'msg', 'tJsx'];

function literalOf(node: ts.Node | undefined, call: ts.Node): string {
  if (node && ts.isStringLiteralLike(node)) return node.text;
  const { fileName } = call.getSourceFile();
  throw new Error(`${fileName}: write the words out in place, in ${call.getText()}`);
}

function propertiesOf(node?: ts.Node): Map<string, ts.Expression> {
  const properties = node && ts.isObjectLiteralExpression(node) ? [...node.properties] : [];
  return new Map(
    properties
      .filter(ts.isPropertyAssignment)
      .map(({ name, initializer }) => [name.getText(), initializer]),
  );
}

/** A field's refusals name it by its `label`, or else by its key. */
function fieldNameOf(call: ts.CallExpression, field: ts.PropertyDeclaration): Extracted {
  const label = propertiesOf(call.arguments.at(-1)).get('label');
  const template = label ? literalOf(label, call) : fieldInWords(field.name.getText());
  return { template, context: 'fieldName' };
}

function messagesOf(call: ts.CallExpression): Extracted[] {
  const name = ts.isIdentifier(call.expression) ? call.expression.text : '';
  const [first, second] = call.arguments;
  if (MARKERS.includes(name)) {
    const source = propertiesOf(first);
    if (source.size === 0) return [{ template: literalOf(first, call) }];
    const [template, context] = [source.get('template'), source.get('context')];
    return [{ template: literalOf(template, call), context: literalOf(context, call) }];
  }
  if (name === 'defineMessages') {
    const templates = [...propertiesOf(second).values()];
    if (templates.length === 0) literalOf(second, call);
    const context = literalOf(first, call);
    return templates.map((template) => ({ template: literalOf(template, call), context }));
  }
  const { parent } = call.parent;
  const isField = name.endsWith('Field') && ts.isDecorator(call.parent);
  return isField && ts.isPropertyDeclaration(parent) ? [fieldNameOf(call, parent)] : [];
}

export function extractMessages(path: string, code: string): Extracted[] {
  const found: Extracted[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isCallExpression(node)) found.push(...messagesOf(node));
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(path, code, ts.ScriptTarget.Latest, true));
  return found;
}
