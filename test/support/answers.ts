import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import { describeApi } from '../../server/platform/http-server/openapi';

/** OpenAPI's dialect as JSON Schema, in which a field that is not documented is a fault too. */
function strictly(schema) {
  if (Array.isArray(schema)) return schema.map(strictly);
  if (typeof schema !== 'object' || schema === null) return schema;
  const { nullable, properties, ...rest } = schema;
  const mapped = (object) =>
    Object.fromEntries(Object.entries(object).map(([key, value]) => [key, strictly(value)]));
  const strict = {
    ...(properties && { additionalProperties: false, properties: mapped(properties) }),
    ...mapped(rest),
    ...(rest.$ref && { $ref: rest.$ref.split('/').at(-1) }),
  };
  return nullable ? { if: { type: 'null' }, else: strict } : strict;
}

/** Gives a function that lists how an answer differs from what the OpenAPI document promises. */
export function answerCheckerOf(app) {
  const { paths, components } = describeApi(app);
  const ajv = addFormats(new Ajv({ strict: false, inlineRefs: false }));
  for (const [name, schema] of Object.entries(components.schemas))
    ajv.addSchema(strictly(schema), name);
  const checks = new Map();

  return (method: string, path: string, { status, type, body }) => {
    const { responses } = paths[path][method.toLowerCase()];
    const content = (responses[status] ?? responses.default)?.content;
    const media = content?.[type] ?? content?.['*/*'];
    if (!media) return [`${status} ${type} is not documented`];
    if (type !== 'application/json') return [];

    if (!checks.has(media)) checks.set(media, ajv.compile(strictly(media.schema)));
    const check = checks.get(media);
    if (check(body)) return [];
    const [{ instancePath, message, params }] = check.errors;
    return [`${instancePath} ${message} ${JSON.stringify(params)}`];
  };
}
