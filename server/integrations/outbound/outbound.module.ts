import { Module } from '@nestjs/common';
import { OutboundController } from './outbound.controller';
import { OutboundReader } from './outbound.reader';

@Module({ controllers: [OutboundController], providers: [OutboundReader] })
export class OutboundModule {}
