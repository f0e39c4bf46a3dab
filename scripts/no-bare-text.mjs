// An ESLint rule: words for people go through `t`, `tJsx`, `msg` or `defineMessages`.

/** A capitalised word, or a word with a space beside it. `{}` stands for a placeholder. */
const PROSE = /(?<![\w./-])[A-Z][a-z]+(?![\w]|-[A-Z])|[a-z}],? [a-z]{2}|[a-z]{2},? [a-z{]/;

/** The same in every language. */
const NAMES = /\b(Weekline|Discord|Redis|PostgreSQL|Bearer|Ctrl)\b/g;

/** Here even a single lower-case word is for people. */
const TEXT_NAMES = /^(aria-label|alt|header|hint|label|noun|placeholder|title|\w+Label)$/;

const MARKERS = /^(t|tJsx|msg|defineMessages)$/;

/** Their arguments are for programs or for operators. */
const TECHNICAL_CALLS =
  /^(RegExp|Logger|Symbol|classes|closest|matches|matchMedia|querySelector(All)?|set(Request)?Header|header|startsWith|includes|log|warn|error)$/;
const TECHNICAL_NAMES = /^(className|\w+ClassName|rel|d|keys|rootMargin|style|aria-keyshortcuts)$/;

/** The API's document is in English. */
const API_DOCUMENT = { files: /\.(controller|dto)\.ts$/, names: /^(summary|description)$/ };

/** Markup, a CSS selector, a time zone or an address's start. */
const CODE = /^[<.[]\S|="|^\w+\/\w+$|^https:\/\/$/;

/** A literal's value passes through these unchanged. */
const TRANSPARENT = /^(ConditionalExpression|LogicalExpression|JSXExpressionContainer)$/;

const calleeOf = ({ callee }) => (callee.property ?? callee).name ?? '';
const nameOf = (node) => (node.type === 'JSXAttribute' ? node.name.name : node.key?.name) ?? '';

function isExempt(node, filename) {
  for (let child = node, { parent } = node; parent; child = parent, { parent } = parent) {
    if (/^(Import|Decorator|TaggedTemplate|TSLiteralType|ExportAll)/.test(parent.type)) return true;
    if (parent.type === 'BinaryExpression' && parent.operator !== '+') return true;
    if (parent.key === child || parent.property === child || parent.test === child) return true;
    if (/Function/.test(parent.type)) return false;
    if (TECHNICAL_NAMES.test(nameOf(parent))) return true;
    if (API_DOCUMENT.files.test(filename) && API_DOCUMENT.names.test(nameOf(parent))) return true;
    if (!parent.arguments?.includes(child)) continue;
    const callee = calleeOf(parent);
    // A marker's parameters are not translated.
    if (MARKERS.test(callee)) return callee === 'defineMessages' || parent.arguments[0] === child;
    if (TECHNICAL_CALLS.test(callee)) return true;
    // The client shows an error's message. The server only logs it.
    if (callee === 'Error') return !filename.includes('/client/');
  }
  return false;
}

function isShown(node) {
  let { parent } = node;
  while (TRANSPARENT.test(parent.type)) parent = parent.parent;
  return /^JSX(Element|Fragment)$/.test(parent.type) || TEXT_NAMES.test(nameOf(parent));
}

export const noBareText = {
  meta: { messages: { bare: 'Mark this for translation. See docs/internals/messages.md.' } },
  create(context) {
    const { program, esTreeNodeToTSNodeMap } = context.sourceCode.parserServices;

    /** Such as the status 'Active', or one of the list that such a type is made from. */
    function isEnumValue(node) {
      const { parent } = node;
      const whole = parent.type === 'ArrayExpression' ? parent : node;
      if (whole.parent.type === 'TSAsExpression') return true;
      const type = program.getTypeChecker().getContextualType(esTreeNodeToTSNodeMap.get(node));
      const choices = type?.isUnion() ? type.types : [];
      return choices.some(({ value }) => value !== undefined && value === node.value);
    }

    function check(node, written) {
      const text = written.replace(NAMES, '').trim();
      const isWords = PROSE.test(text) || (/\p{L}{2}/u.test(text) && isShown(node));
      if (!isWords || isExempt(node, context.filename)) return;
      if (node.type !== 'JSXText' && (CODE.test(text) || isEnumValue(node))) return;
      context.report({ node, messageId: 'bare' });
    }

    return {
      JSXText: (node) => check(node, node.value),
      Literal: (node) => typeof node.value === 'string' && check(node, node.value),
      TemplateLiteral: (node) => check(node, node.quasis.map(({ value }) => value.raw).join('{}')),
    };
  },
};
