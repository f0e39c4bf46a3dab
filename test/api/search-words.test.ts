import fc from 'fast-check';
import { hasWords, keywordsOf, searchWordsOf } from '../../server/contract/word-matching';
import { dataOf } from '../support/caller';
import { addDocument, DOCUMENTS } from '../support/documents';
import { addGoal, addPerson, addProject, addTask, paragraphs, TASKS } from '../support/factories';
import { upload } from '../support/files';
import { useStudio } from '../support/studio';
import { addBug, addComment, BUGS, edit, idsOf } from '../support/work';

const studio = useStudio();
let admin, project, goal;
beforeEach(async () => {
  admin = studio.admin;
  project = await addProject(admin);
  goal = await addGoal(admin, project);
});

const search = (q) => dataOf(admin.get('/v1/search', { q, project_id: project.id }));
const titlesFound = async (q) => (await search(q)).map(({ title }) => title).sort();

it('matches alike in search, in list filters and in pickers', async () => {
  const finds = {
    email: ['E-mail', 'Email'],
    'e-mail': ['E-mail', 'Email'],
    mail: ['E-mail', 'Email', 'The mail'],
    dont: ['Dont', "Don't", 'Don’t'],
    'don’t': ['Dont', "Don't", 'Don’t'],
    'sign-in': ['Sign in', 'Sign–in'],
    signin: ['Sign–in'],
    'C++': ['C/C++17', 'Port to C++.'],
    'c#': ['(C#)'],
    '.NET': ['.NET core', 'ASP.NET'],
    'net,': ['.NET core', 'ASP.NET', 'Network'],
    '7.55': ['Took 7.55 h'],
    '755': [],
    '1.5': ['Release v1.5', '版1.5'],
    DB: ['本番DBの移行'],
    バグ: ['バグ修正'],
    ハク: [],
    api: ['API', 'ＡＰＩ全角'],
    ＡＰＩ: ['API', 'ＡＰＩ全角'],
    로그이: [],
    strasse: ['Straße'],
    登録: ['会員登録、完了'],
    로그인: ['로그인 오류'],
    '🙂': ['Nice 🙂'],
  };
  const others = ['Checkout', 'Plan C', '登山の記録', 'Ticket 21 500', 'Ticket 1 500'];
  const names = [...new Set(Object.values(finds).flat()), ...others];
  for (const name of names) await addTask(admin, goal, { name });

  for (const [typed, expected] of Object.entries(finds)) {
    const listed = await dataOf(admin.get(TASKS, { project_id: project.id, name: typed }));
    const all = expected.toSorted();
    expect({
      typed,
      search: await titlesFound(typed),
      list: listed.map(({ name }) => name).sort(),
      picker: names.filter((name) => hasWords(name, typed)).sort(),
    }).toEqual({ typed, search: all, list: all, picker: all });
  }
});

it('has the same words and keywords in SQL as in the contract', async () => {
  const piece = fc.constantFrom(
    ...'acNễĐ17登ЖйёάバハｶＡ１．。（한ที  ++##..-_,;’“–…\'"\\[]^%|(/`~、・\n\u00a0',
  );
  const texts = fc.sample(fc.string({ unit: piece, maxLength: 14 }), { seed: 29, numRuns: 1500 });
  const rows = await studio.sql(
    `SELECT text, search_words(text) AS words,
       ARRAY(SELECT joined || '|' || spaced FROM search_keywords(text)) AS keywords
     FROM unnest($1::text[]) AS text`,
    [texts],
  );
  for (const { text, words, keywords } of rows) {
    const ours = keywordsOf(text).map(({ joined, spaced }) => `${joined}|${spaced}`);
    expect([text, words, new Set(keywords)]).toEqual([text, searchWordsOf(text), new Set(ours)]);
  }
});

it('finds old records by the index, in any script', async () => {
  const names = { 検索: '全文検索を直す', 索: '全文検索を直す', ошибк: 'Ошибка', 'f#': 'Try F#' };
  for (const name of new Set(Object.values(names))) await addTask(admin, goal, { name });
  await studio.sql(
    `INSERT INTO search_entries
     SELECT gen_random_uuid(), 'task', NULL, ' filler ', ' filler ' FROM generate_series(1, 2000)`,
  );
  for (const [q, title] of Object.entries(names))
    expect(await dataOf(admin.get('/v1/search', { q }))).toMatchObject([{ title }]);
});

it('finds members by names in any script and with any punctuation', async () => {
  const people = { 민수: '김민수', obrien: 'Pat O’Brien' };
  for (const [typed, name] of Object.entries(people)) {
    const { id } = await addPerson(admin, { name });
    expect(idsOf(await dataOf(admin.get('/v1/members/options', { name: typed })))).toEqual([id]);
  }
});

it("finds a link's address, and quotes it", async () => {
  const url = 'https://lab.test/file/Qx7-plan?node=1&mode=dev';
  const link = paragraphs(`See <a href="${url.replace('&', '&amp;')}">the design</a>`);
  const bug = await addBug(admin, project, { image_links: [(await upload(admin)).url] });
  const document = await addDocument(admin, project, { type: 'LINK', url: 'https://old.test' });
  const records = [
    await addTask(admin, goal, { description: link }),
    await addDocument(admin, project, { content: link }),
    await addComment(admin, goal, { content: `See [the design](${url})` }),
    await addBug(admin, project, { video_links: [url] }),
    await edit(admin, BUGS, bug, { record_link: url }),
    await edit(admin, DOCUMENTS, document, { url }),
  ];
  for (const typed of [url, 'lab.test/file', 'qx7']) {
    const hits = await search(typed);
    expect(idsOf(hits).sort()).toEqual(idsOf(records).sort());
    for (const { title, excerpt } of hits) expect(title + excerpt).toContain(url);
  }
  expect([await search('old.test'), await search('v1/files')]).toEqual([[], []]);
});

it('reads quotes, and struck, raised and lowered text', async () => {
  const task = await addTask(admin, goal);
  const text = '<s>Walrus</s> 10<sup>6</sup> of H<sub>2</sub>O';
  await studio.sql('UPDATE tasks SET description = $2 WHERE id = $1', [
    task.id,
    JSON.stringify({ blocks: [{ type: 'quote', data: { text } }] }),
  ]);
  for (const typed of ['walrus', 'h2o', '10^6'])
    expect(await search(typed)).toMatchObject([{ excerpt: '> ~~Walrus~~ 10^6 of H2O' }]);
  expect(await search('walrus 106')).toEqual([]);
});

it('quotes the place where a word stands with other punctuation', async () => {
  await addTask(admin, goal, { description: paragraphs(`${'word '.repeat(60)}by E-mail`) });
  expect(await search('email')).toMatchObject([{ excerpt: '…word word word by E-mail' }]);
});

it("finds the words beside a comment's mentions, and no part of their addresses", async () => {
  const content = `https://lab.test/package/@nestjs/core@11 @types/node@22.1.0 @hoa@moth.example,giraffe
    @Lan/@qa.lead+wasp@moth.example@o'newt@moth.example (@yến@bücher.example)tapir @"odd one"@例え.テスト`;
  await addComment(admin, goal, { content });
  const words = 'nestjs node giraffe tapir hoa moth lead wasp newt example yen bucher odd テスト';
  const found = [];
  for (const q of words.split(' '))
    if ((await search(q)).some(({ kind }) => kind === 'comment')) found.push(q);
  expect(found).toEqual(['nestjs', 'node', 'giraffe', 'tapir']);
});
