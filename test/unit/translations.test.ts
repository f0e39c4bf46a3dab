import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { extractMessages } from '../../scripts/extract-messages';
import { catalogKeyOf, LANGUAGES } from '../../server/contract/locale';
import { isInClient, readCatalog } from '../../server/platform/locale/catalogs';

const ROOT = join(__dirname, '../..');

const messages = ['client/src', 'server', 'workers']
  .flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((file) => `${folder}/${file}`),
  )
  .filter((path) => /\.tsx?$/.test(path))
  .flatMap((path) =>
    extractMessages(path, readFileSync(join(ROOT, path), 'utf8')).map(({ template, context }) => ({
      path,
      template,
      context,
      key: catalogKeyOf(template, context),
    })),
  );

/** A template's arguments and tags, and the cases of each `select`. */
function partsOf(template: string) {
  const parts = new Set(template.match(/<\/?\w+>/g));
  const visit = (tokens) => {
    for (const [name, type, cases] of [tokens].flat().filter(Array.isArray)) {
      parts.add(name);
      if (type === 'select') for (const key of Object.keys(cases)) parts.add(`${name}=${key}`);
      if (typeof cases === 'object') Object.values(cases).forEach(visit);
    }
  };
  visit(compileMessageOrThrow(template));
  return [...parts].sort();
}

it('has no template in which an apostrophe quotes an argument', () => {
  expect(messages.length).toBeGreaterThan(2000);
  expect(messages.filter(({ template }) => /'[{}#]/.test(template))).toEqual([]);
});

describe.each(LANGUAGES.filter((language) => language !== 'en'))('locales/%s.po', (language) => {
  const path = join(ROOT, 'locales', `${language}.po`);
  const [catalog, clientCatalog] = [readCatalog(path), readCatalog(path, isInClient)];
  const translated = messages.flatMap(({ key, template }) =>
    catalog[key] ? { template, translation: catalog[key] } : [],
  );

  it('translates every message. If not, run `npm run translations` and fill in the gaps', () => {
    const missing = messages.filter(
      ({ path, key }) => !(isInClient(path) ? clientCatalog : catalog)[key],
    );
    expect(missing).toEqual([]);
  });

  it('holds nothing that the source no longer says', () => {
    const used = new Set(messages.map(({ key }) => key));
    expect(Object.keys(catalog).filter((key) => !used.has(key))).toEqual([]);
  });

  it('keeps the arguments, tags and cases of each message', () => {
    const broken = translated.filter(
      ({ template, translation }) => partsOf(template).join() !== partsOf(translation).join(),
    );
    expect(broken).toEqual([]);
  });

  it("keeps a notice's actor first and its record last, where screens show them", () => {
    const endsOf = (text) => [text.startsWith('{actor}'), text.endsWith('{record}')].join();
    const moved = translated.filter((each) => endsOf(each.template) !== endsOf(each.translation));
    expect(moved).toEqual([]);
    const notices = messages.filter(({ context }) => context === 'notice');
    expect(notices).not.toEqual([]);
    expect(notices.filter(({ template }) => /\{record\}./.test(template))).toEqual([]);
  });
});
