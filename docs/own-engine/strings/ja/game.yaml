Welcome to the harbor: みなとへようこそ
"You have <em>{coins, plural, one {# coin} other {# coins}}</em>. A boat costs more.": コインは<em>{coins}まい</em>。ふねにはたりないよ。
