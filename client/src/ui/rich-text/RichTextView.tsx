import { blocksOf, type ListItem, type ListStyle, type RichTextBlock } from '@contract/rich-text';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { cleanBlocks } from './blocks/clean-blocks';
import { InlineHtml } from './InlineHtml';
import './RichText.css';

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
              aria-label={item.meta.checked ? t('Done') : t('Not done')}
              checked={item.meta.checked}
              disabled
            />
          )}
          <InlineHtml html={item.content} />
          <List items={item.items} style={style} />
        </li>
      ))}
    </Tag>
  );
}

function Block({ block: { type, data } }: { block: RichTextBlock }): ReactNode {
  switch (type) {
    case 'paragraph':
      return (
        <p>
          <InlineHtml html={data.text} />
        </p>
      );
    case 'quote':
      return (
        <blockquote className="quote">
          <InlineHtml html={data.text} />
        </blockquote>
      );
    case 'header':
      return (
        <h3 data-level={data.level}>
          <InlineHtml html={data.text} />
        </h3>
      );
    case 'code':
      return <pre>{data.code}</pre>;
    case 'image':
      return (
        <figure>
          <img src={data.file.url} alt="" loading="lazy" />
          {data.caption && (
            <figcaption className="muted small">
              <InlineHtml html={data.caption} />
            </figcaption>
          )}
        </figure>
      );
    case 'list':
      return <List items={data.items} style={data.style} start={data.meta.start} />;
    case 'table':
      return (
        <table tabIndex={0}>
          <tbody>
            {data.content.map((row, rowIndex) => {
              const Cell = data.withHeadings && rowIndex === 0 ? 'th' : 'td';
              return (
                <tr key={rowIndex}>
                  {row.map((cell, index) => (
                    <Cell key={index}>
                      <InlineHtml html={cell} />
                    </Cell>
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
  if (!value) return <p className="rich-text muted">{t('No description')}</p>;
  return (
    <div className="rich-text rich-text-view">
      {cleanBlocks(blocksOf(value)).map((block, index) => (
        <Block key={index} block={block} />
      ))}
    </div>
  );
}
