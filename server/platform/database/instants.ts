type WithInstants<Row> = {
  [Key in keyof Row]: Date extends Row[Key] ? Exclude<Row[Key], Date> | string : Row[Key];
};

/** A row with its timestamps as text, which is how answers and pushes have them. */
export function withInstants<Row extends object>(row: Row): WithInstants<Row> {
  const view = { ...row } as Record<string, unknown>;
  for (const key in view) if (view[key] instanceof Date) view[key] = view[key].toISOString();
  return view as WithInstants<Row>;
}
