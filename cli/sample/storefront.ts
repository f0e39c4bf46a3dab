import { richTextOf } from '../../server/contract/rich-text';
import type { SampleProject } from './project-shapes';
import { STOREFRONT_BLOCKERS, STOREFRONT_BUGS } from './storefront-problems';

const WEBHOOK_NOTES = richTextOf([
  {
    type: 'paragraph',
    data: {
      text: 'Mark an order as paid only after checking the signature on the event. The provider may send an event <b>more than once</b>.',
    },
  },
  {
    type: 'quote',
    data: { text: 'We retry an event for <s>one day</s> three days. This follows on from SHOP-1.' },
  },
  { type: 'header', data: { text: 'To check', level: 3 } },
  {
    type: 'list',
    data: {
      style: 'checklist',
      items: [
        { content: 'A bad signature is refused', meta: { checked: true } },
        { content: 'A repeated event changes nothing', meta: { checked: false } },
      ],
    },
  },
]);

export const STOREFRONT: SampleProject = {
  fields: {
    name: 'Storefront',
    prefix: 'SHOP',
    description: 'Sample project: an online shop for a furniture maker.',
    priority: '40URGENT',
    duration: 16,
    total_credits: 200,
    extra_statuses: ['IN_REVIEW'],
    github_repo_name: 'sample/storefront',
  },
  tribe: 'agency-projects',
  weeksOld: 8,
  manager: 'lead',
  techLead: 'member',
  qc: 'qc',
  members: { member: 'Backend', frontend: 'Frontend', designer: 'Design' },
  freelancers: ['freelancer'],
  clients: ['client', 'buyer'],
  milestones: { 'Checkout is live': 0, 'Public launch': 6 },
  bugs: STOREFRONT_BUGS,
  blockers: STOREFRONT_BLOCKERS,
  discussion: [
    {
      by: 'lead',
      text: 'Welcome, @client. Questions about the shop are best asked here.',
      likedBy: ['client'],
    },
    { by: 'client', text: 'Thank you. Could we see the payment page on Friday?', isReply: true },
    {
      by: 'lead',
      text: 'Let us keep Friday morning free for the demonstration.',
      isInternal: true,
    },
  ],
  plans: [
    {
      week: -1,
      goal: { name: 'Customers can fill a basket', type: 'DELIVER', milestone: 'Checkout is live' },
      tasks: [
        {
          name: 'Keep the basket between visits',
          status: 'COMPLETED',
          who: ['member'],
          due: 2,
          hours: 6,
        },
        {
          name: 'Basket page',
          deliverable: {
            name: 'Basket page on staging',
            value: 'https://staging.sample.example/basket',
            review: ['SHARED', 'ACCEPTED'],
          },
          status: 'COMPLETED',
          who: ['frontend'],
          due: 4,
          hours: 8,
        },
      ],
    },
    {
      week: 0,
      goal: {
        name: 'Pay by card',
        milestone: 'Checkout is live',
        type: 'DELIVER',
        description: 'A customer can pay for a basket and gets a receipt.',
      },
      tasks: [
        {
          name: 'Card form with errors beside each field',
          status: 'COMPLETED',
          who: ['frontend'],
          due: 0,
          hours: 6,
          priority: '30HIGH',
        },
        {
          name: 'Open a payment for each order',
          status: 'COMPLETED',
          who: ['member'],
          due: 1,
          hours: 5,
          priority: '30HIGH',
        },
        {
          name: "Check the provider's payment events",
          status: 'IN_PROGRESS',
          who: ['member'],
          due: -1,
          hours: 8,
          priority: '40URGENT',
          description: WEBHOOK_NOTES ?? undefined,
          comments: [
            {
              by: 'member',
              text: "Last week's events **all matched** on staging:\n- 412 of `payment.succeeded`\n- 9 of `payment.failed`",
              likedBy: ['lead'],
            },
            { by: 'lead', text: '@member the test key expires on Friday.', isInternal: true },
            { by: 'member', text: 'I have asked for another.', isReply: true },
          ],
          subtasks: [
            ['Verify the signature', 2, true],
            ['Refuse stale events', 1, true],
            ['Ignore repeats', 3, false],
            ["Replay last week's events", 2, false],
          ],
        },
        {
          name: 'Explain why a card was declined',
          status: 'TO_DO',
          who: ['frontend', 'designer'],
          due: 6,
          hours: 4,
          priority: '30HIGH',
        },
        {
          name: 'Gửi hóa đơn qua e-mail',
          status: 'IN_PROGRESS',
          who: ['freelancer'],
          due: 6,
          hours: 3,
        },
      ],
    },
    {
      week: 0,
      goal: { name: 'Past orders', type: 'UI' },
      tasks: [
        {
          name: 'List of past orders',
          deliverable: { name: 'Design of the order list', review: ['SHARED'] },
          status: 'COMPLETED',
          who: ['frontend'],
          due: 1,
          hours: 4,
        },
        {
          name: 'Order page on a phone',
          deliverable: { name: 'Phone design' },
          comments: [
            {
              by: 'designer',
              text: 'A first sketch. @client, is the delivery date clear enough?',
              hasPicture: true,
              likedBy: ['frontend', 'lead'],
            },
          ],
          status: 'IN_PROGRESS',
          who: ['designer'],
          due: 5,
          hours: 6,
        },
        {
          name: 'What a first-time customer sees',
          status: 'TO_DO',
          who: ['designer'],
          due: 6,
          hours: 2,
          priority: '10LOW',
        },
      ],
    },
    {
      week: 0,
      goal: { name: 'Stock levels from the warehouse', type: 'API' },
      tasks: [
        {
          name: 'Import stock each night',
          deliverable: {
            name: 'How the import runs',
            value: 'It starts at 02:00, and keeps the old figures if the feed is empty.',
          },
          status: 'COMPLETED',
          who: ['member'],
          due: 2,
          hours: 6,
        },
        {
          name: 'Match warehouse codes to products',
          status: 'IN_PROGRESS',
          who: ['member', 'qc'],
          due: 5,
          hours: 4,
          priority: '30HIGH',
        },
        {
          name: 'Try the feed again after a timeout',
          status: 'TO_DO',
          who: ['freelancer'],
          due: 6,
          hours: 5,
        },
      ],
    },
    {
      week: 1,
      goal: { name: 'Refunds', milestone: 'Public launch', type: 'API' },
      tasks: [
        { name: 'Refund part of an order', status: 'TO_DO', who: ['member'], due: 3, hours: 8 },
      ],
    },
  ],
  backlog: [
    { name: 'Remember a card for next time', hours: 6, priority: '10LOW' },
    { name: 'Gift vouchers', hours: 12 },
  ],
};
