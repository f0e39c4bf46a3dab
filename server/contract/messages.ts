/** A sentence as a key. It can be stored and sent, and becomes text only when it is shown. */
export interface Message {
  code: string;
  params?: Record<string, MessageParam>;
}

/** Someone's own text, or a message. */
export type Words = string | Message;

/** A list reads "a, b and c". */
export type MessageParam = Words | number | readonly Words[];

/** A notice or a log line leaves these two open, since screens show them apart. */
export interface OpenParams {
  actor: string;
  record: string;
}

// The arguments of an ICU template. Braces alternate between an argument and a branch's text.
type AfterClosing<Text, IsInText> = Text extends `${string}}${infer Rest}`
  ? AfterClosing<Rest, IsInText extends true ? false : true>
  : IsInText;
type FirstName<Text> = Text extends `${infer Name},${string}` ? Name : Text;
type ArgumentsOf<Text, IsInText = true> = Text extends `${infer Before}{${infer Rest}`
  ? AfterClosing<Before, IsInText> extends true
    ? | (Rest extends `${infer Inner}}${string}` ? FirstName<Inner> : never)
      | ArgumentsOf<Rest, false>
    : ArgumentsOf<Rest>
  : never;

type Defined<Name extends string> = [Name] extends [never]
  ? Message
  : (params: Record<Name, MessageParam>) => Message;

const templates = new Map<string, string>();

/**
 * A domain's messages, as ICU templates. Each code is `domain.key`: programs rely on it and
 * notifications store it, so a key is never renamed. A message with arguments becomes a function.
 */
export function defineMessages<const Templates extends Record<string, string>>(
  domain: string,
  byKey: Templates,
): { [Key in keyof Templates]: Defined<Exclude<ArgumentsOf<Templates[Key]>, keyof OpenParams>> } {
  const entries = Object.entries(byKey).map(([key, template]) => {
    const code = `${domain}.${key}`;
    if ((templates.get(code) ?? template) !== template) throw new Error(`${code} is defined twice`);
    templates.set(code, template);
    const hasParams = /\{(?!actor\}|record\})/.test(template);
    return [key, hasParams ? (params: Message['params']) => ({ code, params }) : { code }];
  });
  return Object.fromEntries(entries) as never;
}

export const messageTemplates = (): ReadonlyMap<string, string> => templates;

export const namesRecord = ({ code }: Message): boolean =>
  !!templates.get(code)?.includes('{record}');
