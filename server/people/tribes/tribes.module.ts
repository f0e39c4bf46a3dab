import { Module } from '@nestjs/common';
import { TribesController } from './tribes.controller';
import { TribesReader } from './tribes.reader';

@Module({ controllers: [TribesController], providers: [TribesReader] })
export class TribesModule {}
