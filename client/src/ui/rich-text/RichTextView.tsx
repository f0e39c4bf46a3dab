import { blocksOf, type ListItem, type ListStyle, type RichTextBlock } from '@contract/rich-text';
import type { ReactNode } from 'react';
import { cleanBlocks } from './clean-blocks';
import './RichText.css';

const html = (cleaned: string): { dangerouslySetInnerHTML: { __html: string } } => ({
  dangerouslySetInnerHTML: { __html: cleaned },
});

function List({
  items,
  style,
  start,
}: {
  items: ListItem[];
  style: ListStyle;
  start?: number;
}): ReactNode {
  if (items.length === 0) return null;
  const Tag = style === 'ordered' ? 'ol' : 'ul';
  return (
    <Tag data-style={style} start={start}>
      {items.map((item, index) => (
        <li key={index}>
          {style === 'checklist' && (
            <input
              type="checkbox"
              aria-label={item.meta.checked ? 'Done' : 'Not done'}
              checked={item.meta.checked}
              disabled
            />
          )}
          <span {...html(item.content)} />
          <List items={item.items} style={style} />
        </li>
      ))}
    </Tag>
  );
}

function Block({ block: { type, data } }: { block: RichTextBlock }): ReactNode {
  switch (type) {
    case 'paragraph':
      return <p {...html(data.text)} />;
    case 'header':
      return <h3 data-level={data.level} {...html(data.text)} />;
    case 'code':
      return <pre>{data.code}</pre>;
    case 'image':
      return (
        <figure>
          <img src={data.file.url} alt="" loading="lazy" />
          {data.caption && <figcaption className="muted small" {...html(data.caption)} />}
        </figure>
      );
    case 'list':
      return <List items={data.items} style={data.style} start={data.meta.start} />;
    case 'table':
      return (
        <table>
          <tbody>
            {data.content.map((row, rowIndex) => {
              const Cell = data.withHeadings && rowIndex === 0 ? 'th' : 'td';
              return (
                <tr key={rowIndex}>
                  {row.map((cell, index) => (
                    <Cell key={index} {...html(cell)} />
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      );
  }
}

export function RichTextView({ value }: { value: string | null }): ReactNode {
  if (!value) return <p className="rich-text muted">No description</p>;
  return (
    <div className="rich-text rich-text-view">
      {cleanBlocks(blocksOf(value)).map((block, index) => (
        <Block key={index} block={block} />
      ))}
    </div>
  );
}
