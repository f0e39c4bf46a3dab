import fc from 'fast-check';
import { sanitiseInlineHtml } from '../../server/platform/rich-text/inline-html';
import { normaliseRichText } from '../../server/platform/rich-text/normalise';
import { paragraphs } from '../support/factories';

const normalise = (value) => normaliseRichText(value, 'description');

describe('inline HTML', () => {
  it.each([
    ['<img src=x onerror=alert(1)>hi', 'hi'],
    ['<b onclick="alert(1)">bold</b>', '<b>bold</b>'],
    ['<a href="javascript:alert(1)">link</a>', 'link'],
    ['<a href=" JaVa&#x09;Script:alert(1)">link</a>', 'link'],
    ['<a href="//elsewhere.example">link</a>', 'link'],
    ['<script>alert(1)</script>after', 'after'],
    [
      '<a href="https://a.example/?q=&quot;x&quot;&amp;y" target=_top>ok</a>',
      '<a href="https://a.example/?q=&quot;x&quot;&amp;y">ok</a>',
    ],
    ['<a href="docs.example/page">ok</a>', '<a href="https://docs.example/page">ok</a>'],
    [
      '<del>a</del><strike id=x>b</strike><sup>c</sup><sub>d</sub>',
      '<s>a</s><s>b</s><sup>c</sup><sub>d</sub>',
    ],
    ['<i>open', '<i>open</i>'],
    ['1 &lt; 2&nbsp;<br/>', '1 &lt; 2&nbsp;<br>'],
  ])('turns %s into %s', (html, expected) => {
    expect(sanitiseInlineHtml(html)).toBe(expected);
  });

  it('leaves only its own tags in any tag soup, and is then stable', () => {
    const piece = fc.constantFrom(
      ...'<b> </b> <a href=" "> https://a.example javascript:x <svg> </svg> <img onerror=x> <!-- --> <style> </p> < > " & text <br> <textarea>'.split(
        ' ',
      ),
      ' ',
    );
    const holds = (pieces) => {
      const clean = sanitiseInlineHtml(pieces.join(''));
      expect(clean.replace(/<\/?[ab]>|<br>|<a href="https:[^"<>]*">/g, '')).not.toMatch(/[<>]/);
      expect(sanitiseInlineHtml(clean)).toBe(clean);
    };
    fc.assert(fc.property(fc.array(piece, { maxLength: 30 }), holds), { seed: 7, numRuns: 2000 });
  });
});

describe('documents', () => {
  it('stores equal blocks equally, whatever the time stamp and ids', () => {
    const sent = {
      time: 1,
      version: '2',
      blocks: [{ id: 'x', type: 'paragraph', data: { text: 'Hi' } }],
    };
    expect(normalise(sent)).toBe(paragraphs('Hi'));
    expect(normalise(JSON.stringify(sent))).toBe(paragraphs('Hi'));
  });

  it('takes plain text as paragraphs of text', () => {
    expect(normalise('a < b\r\n\r\n<b>c</b>')).toBe(paragraphs('a &lt; b', '&lt;b&gt;c&lt;/b&gt;'));
  });

  it('stores an empty document as null', () => {
    expect(normalise(paragraphs(' ', '<br>'))).toBeNull();
  });

  it('sanitises headings, nested lists and tables, and keeps code as it is', () => {
    const bad = '<img src=x onerror=alert(1)>x';
    const stored = normalise({
      blocks: [
        { type: 'header', data: { text: bad, level: '"><script>' } },
        {
          type: 'list',
          data: {
            style: 'ordered',
            meta: { counterType: bad },
            items: [{ content: bad, items: [bad] }],
          },
        },
        { type: 'table', data: { content: [[bad]] } },
        { type: 'quote', data: { text: bad } },
      ],
    });
    expect(stored).not.toMatch(/[<>]/);
    expect(normalise({ blocks: [{ type: 'code', data: { code: bad } }] })).toContain(bad);
  });

  it.each([
    [{ blocks: [{ type: 'raw', data: { html: 'x' } }] }, /only paragraph/],
    [{ blocks: 'none' }, /not an Editor.js document/],
    [{ blocks: [{ type: 'paragraph', data: { text: 5 } }] }, /text is missing/],
    [42, /must be text/],
    [paragraphs('<b>'.repeat(100)), /more than 50 deep/],
    [paragraphs('\0'), /NUL/],
    ['x'.repeat(200_001), /at most 200000/],
  ])('names what is wrong with document %#', (sent, message) => {
    expect(() => normalise(sent)).toThrow(message);
  });
});
