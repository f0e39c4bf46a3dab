// A module of its own, so that it is loaded after the first page.
export { io } from 'socket.io-client';
