import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { box, code, header, item, list, paragraph, quote, table } from '../support/blocks';
import { addTask, readTask } from '../support/factories';
import { expect, test } from './support/fixtures';
import { drawer, editor, paste } from './support/screen';

const file = (name) => readFileSync(join(__dirname, 'pasted', name), 'utf8');
const html = (text) => ({ 'text/html': text, 'text/plain': 'Plain' });
const plain = (text) => ({ 'text/plain': text });
const bullets = (...items) => list('unordered', items);

const CASES = [
  [
    html(file('merged-table.html')),
    paragraph('Intro'),
    table([
      ['Launch budget', '', ''],
      ['Item', 'Owner', 'Cost'],
      ['Banner', 'Mai', '400'],
    ]),
    paragraph('After the table'),
  ],
  [
    html(file('google-docs.html')),
    paragraph('Ship on Friday, <b>never on Monday</b><i> please</i>'),
    paragraph('<s>Charge 20 dollars</s> Charge 25 dollars'),
    bullets(item('Pack boxes', item('Small ones'))),
    table([['Cell line one<br>Cell line two', 'Other']]),
  ],
  [
    html(file('strike-sup.html')),
    paragraph('Price: <s>20</s> 25 dollars, area 3 m<sup>2</sup>, 10<sup>6</sup>'),
    paragraph('x'),
  ],
  [
    html(file('word.html')),
    paragraph(
      'The courier collects the parcels from the back door every weekday before <b>noon</b>, unless it rains.',
    ),
    bullets(item('Pack boxes', item('Small ones'))),
  ],
  [
    plain(file('markdown.txt')),
    header('Steps', 2),
    bullets(item('Open the <b>cart</b>'), item('Press <code>Pay</code>')),
    code('if (paid) {', '    send();', '}'),
  ],
  [
    html(`<style>.old { text-decoration: line-through }</style><table><caption>Rota</caption>
      <tr><td rowspan=2>Mai<td class=old>Mon<tr><td><ul><li>Tue<li>Wed</ul></table>
      <blockquote><p>Said<p>twice</blockquote>
      <ol start=3><li>Third<pre>a\n  b</pre></ol>
      <ul><li><input type=checkbox checked> Done<li><input type=checkbox> Open</ul>
      <dl><dt>Call<dd><a href="tel:123">Mai</a> <img alt="Chart" src="https://a.example/c.png"></dl>`),
    paragraph('Rota'),
    table([
      ['Mai', '<s>Mon</s>'],
      ['', '- Tue<br>- Wed'],
    ]),
    quote('Said<br>twice'),
    list('ordered', [item('Third<br><code>a</code><br><code>&nbsp;&nbsp;b</code>')], { start: 3 }),
    list('checklist', [box('Done', true), box('Open')]),
    paragraph('Call'),
    paragraph('Mai (tel:123) <a href="https://a.example/c.png">[Picture: Chart]</a>'),
  ],
  [
    plain('# set up\ndef __init__(self):\n    pass'),
    code('# set up', 'def __init__(self):', '    pass'),
  ],
  [
    plain('2*3*4 in \\\\host\\_share\n<b>'),
    paragraph('2*3*4 in \\\\host\\_share'),
    paragraph('&lt;b&gt;'),
  ],
  [
    html(
      ['iv.', 'v.', '4.1']
        .map(
          (marker) =>
            `<p style="mso-list:l0 level2"><span style="mso-list:Ignore">${marker}</span>A</p>`,
        )
        .join('') +
        '<ul><li>Before<ul><li>sub</ul>After</ul><div><input type=checkbox checked>Done</div>',
    ),
    list('ordered', [item('A'), item('A')], { start: 4, counterType: 'lower-roman' }),
    paragraph('4.1 A'),
    bullets(item('Before<br>- sub<br>After')),
    paragraph('☑ Done'),
  ],
];

test('what is pasted from other programs arrives whole', async ({ cast, world, open }) => {
  const task = await addTask(cast.lead, world.goal, { member_ids: [cast.member.id] });
  const page = await open(cast.member, world.taskPath(task));
  const saved = async () => JSON.parse((await readTask(cast.lead, task)).description)?.blocks;

  for (const [clipboard, ...blocks] of CASES) {
    await editor(page).click();
    await paste(editor(page), clipboard);
    await page.keyboard.press('Control+s');
    await expect.poll(saved).toEqual(blocks);
    await expect(drawer(page).getByText('Unsaved changes')).toBeHidden();
    await page.keyboard.press('Control+z');
    await expect(drawer(page).locator('.ce-block')).toHaveText(['']);
  }
});

test('a paste lands at the caret, or replaces all that is selected', async ({
  cast,
  world,
  open,
}) => {
  const fields = { description: 'Before after\nLast', member_ids: [cast.member.id] };
  const task = await addTask(cast.lead, world.goal, fields);
  const page = await open(cast.member, world.taskPath(task));
  const blocks = drawer(page).locator('.ce-block');
  const pasteText = async (text, keys = 'Control+v') => {
    await page.evaluate((each) => navigator.clipboard.writeText(each), text);
    await page.keyboard.press(keys);
  };

  await editor(page).click();
  for (let step = 0; step < 'after'.length; step += 1) await page.keyboard.press('ArrowLeft');
  await pasteText('## One\n**Two**');
  await expect(blocks).toHaveText(['Before', 'One', 'Two', 'after', 'Last']);
  await pasteText(' **Three**', 'Control+Shift+v');
  await page.keyboard.type('!');
  await expect(blocks.nth(2)).toHaveText('Two **Three**!');

  await page.keyboard.press('Control+a');
  await page.keyboard.press('Control+a');
  await expect(drawer(page).locator('.ce-block--selected')).toHaveCount(5);
  await pasteText('- All\n- new');
  await expect(blocks).toHaveText(['Allnew']);

  await editor(page).click();
  await page.keyboard.press('Enter');
  await pasteText('one\ntwo');
  await page.keyboard.press('Home');
  await paste(blocks.getByText('two'), { 'text/html': '<h2>very </h2>', 'text/plain': 'very ' });
  await expect(blocks.getByRole('textbox')).toHaveText(['All', 'one', 'very two', 'new']);
});
