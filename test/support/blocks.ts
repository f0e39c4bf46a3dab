export const paragraph = (text) => ({ type: 'paragraph', data: { text } });
export const quote = (text) => ({ type: 'quote', data: { text } });
export const header = (text, level) => ({ type: 'header', data: { text, level } });
export const code = (...lines) => ({ type: 'code', data: { code: lines.join('\n') } });
export const table = (content, withHeadings = false) => ({
  type: 'table',
  data: { withHeadings, content },
});

export const item = (content, ...items) => ({ content, meta: {}, items });
export const box = (content, checked = false) => ({ content, meta: { checked }, items: [] });
export const list = (style, items, meta = {}) => ({ type: 'list', data: { style, meta, items } });
