import { Module } from '@nestjs/common';
import { WeeksController } from './weeks.controller';
import { WeeksReader } from './weeks.reader';

@Module({ controllers: [WeeksController], providers: [WeeksReader] })
export class WeeksModule {}
